# A package that is one folder: the program, with its data, fonts, manual and licences beside it.
set(package ironbearing-${PROJECT_VERSION}-${system})

install(TARGETS ironbearing ${companions} RUNTIME DESTINATION ${package})
install(DIRECTORY data levels ${PROJECT_BINARY_DIR}/fonts ${PROJECT_BINARY_DIR}/licences DESTINATION ${package}
        PATTERN desktop EXCLUDE)
install(DIRECTORY docs DESTINATION ${package} FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.gif)
install(FILES README.md DESTINATION ${package})
install(FILES LICENSE DESTINATION ${package} RENAME LICENSE.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/libraries/notice.txt DESTINATION ${package}/licences RENAME README.txt)

set(CPACK_PACKAGE_FILE_NAME ${package})
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
include(CPack)
