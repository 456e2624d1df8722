adjutant_library(server USES core/session LINKS Threads::Threads PRIVATE_LINKS Boost::headers Qt6::Core)
