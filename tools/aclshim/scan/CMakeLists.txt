add_library(aclshim_scan STATIC binaries.cpp c_sources.cpp catalogue.cpp command.cpp directives.cpp
  elf_file.cpp evidence.cpp expansion.cpp file_graph.cpp include_search.cpp inputs.cpp
  kernel_names.cpp links.cpp macro_table.cpp mentions.cpp owners.cpp python_imports.cpp
  python_sources.cpp report.cpp roles.cpp scan.cpp scripts.cpp source_text.cpp stubs.cpp tokens.cpp
  wrapper_headers.cpp write_json.cpp write_text.cpp)
target_link_libraries(aclshim_scan PRIVATE aclshim_elf aclshim_formats CLI11::CLI11)
acl_shim_warnings(aclshim_scan)
target_link_libraries(aclshim PRIVATE aclshim_scan)
