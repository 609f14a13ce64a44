find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
fanbench_module(USES model LIBRARIES nlohmann_json::nlohmann_json simdjson::simdjson OpenSSL::Crypto)
