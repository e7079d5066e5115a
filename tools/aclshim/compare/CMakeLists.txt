# The HTML report's files become one string in the program.
set(page "${CMAKE_CURRENT_SOURCE_DIR}/page")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${page}/page.html" "${page}/page.css" "${page}/charts.js" "${page}/page.js")
file(READ "${page}/page.html" page_frame)
file(READ "${page}/page.css" page_style)
file(READ "${page}/charts.js" page_charts)
file(READ "${page}/page.js" page_script)
file(CONFIGURE OUTPUT page.inc CONTENT "R\"page(${page_frame})page\"\n" @ONLY)

add_library(aclshim_compare STATIC align.cpp array_pair.cpp arrays.cpp calls.cpp charts.cpp
  comparison.cpp distribution.cpp errors.cpp hints.cpp log_line.cpp logs.cpp recordings.cpp
  report.cpp scale.cpp tensors.cpp tolerance.cpp wording.cpp write_html.cpp write_json.cpp write_junit.cpp
  write_summary.cpp)
target_sources(aclshim_compare PRIVATE golden/attribution.cpp golden/golden.cpp
  golden/golden_array.cpp golden/named_call.cpp golden/process_end.cpp
  golden/run_index.cpp golden/samples.cpp)
# What judges the calls of recordings.
target_sources(aclshim_compare PRIVATE call_context.cpp call_facts.cpp draws.cpp element_search.cpp
  judging.cpp kernels.cpp lookalikes.cpp models.cpp operands.cpp promises.cpp provenance.cpp
  randomness.cpp reference.cpp results.cpp terms.cpp ties.cpp)
target_sources(aclshim_compare PRIVATE draw_pools.cpp overwrites.cpp stray_writes.cpp)
target_sources(aclshim_compare PRIVATE items.cpp misreading.cpp pairing.cpp)
target_sources(aclshim_compare PRIVATE drift.cpp element_bounds.cpp model_flow.cpp sensitivity.cpp)
target_include_directories(aclshim_compare PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# The vector loop and the scalar one must round alike, on processors with a fused multiply-add too.
target_compile_options(aclshim_compare PRIVATE -ffp-contract=off)
target_link_libraries(aclshim_compare PUBLIC aclshim_formats aclshim_rerun)
acl_shim_warnings(aclshim_compare)
