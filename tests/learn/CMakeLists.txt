fanbench_tests(learn USES learn ecm/reference sim)
