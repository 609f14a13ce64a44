# Simulation spends its time in small calls between these folders, which the linker can inline. Only the
# program pays for that as it links. The objects also hold ordinary code, and the tests take that.
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  fanbench_targets(simulating protocol core model rules judge drivers/board bench session sim ecm/reference)
  foreach(target ${simulating})
    target_compile_options(${target} PRIVATE -flto -ffat-lto-objects)
  endforeach()
  target_link_options(fanbench PRIVATE -flto=auto)
  add_link_options(-fno-lto)
endif()
