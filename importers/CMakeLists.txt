caniload_library(source caniload_cli PkgConfig::GIT2)
caniload_library(http caniload_base PkgConfig::CURL)
caniload_library(packages caniload_source caniload_http)
caniload_library(registry caniload_cli caniload_http)
caniload_library(probe caniload_cli PkgConfig::PNG)
caniload_library(import caniload_source caniload_packages caniload_registry)

add_executable(caniload-import main.c)
target_link_libraries(caniload-import caniload_import caniload_probe)
