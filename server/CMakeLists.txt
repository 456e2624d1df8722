adjutant_library(server USES core/view LINKS Threads::Threads PRIVATE_LINKS Boost::headers Qt6::Core)
