# Installing, and the packages that CPack makes. The game looks for its data from its own folder, so an installed
# tree can be moved. That data is under share/games because ~/.local/share/ironbearing is the player's own folder.
set(desktop_files ${PROJECT_SOURCE_DIR}/data/desktop)

install(TARGETS ironbearing RUNTIME DESTINATION bin)
install(DIRECTORY data levels DESTINATION share/games/ironbearing PATTERN desktop EXCLUDE)
install(FILES README.md DESTINATION share/doc/ironbearing)
install(DIRECTORY docs DESTINATION share/doc/ironbearing FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.gif)
install(FILES LICENSE DESTINATION share/doc/ironbearing RENAME copyright)
install(FILES docs/ironbearing.6 DESTINATION share/man/man6)

install(FILES data/sprites/ui/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ironbearing.svg)
install(FILES ${desktop_files}/ironbearing.desktop ${desktop_files}/ironbearing-watch.desktop
        DESTINATION share/applications)
install(FILES ${desktop_files}/org.ironbearing.IronBearing.metainfo.xml DESTINATION share/metainfo)
install(FILES ${desktop_files}/replay-type.xml DESTINATION share/mime/packages RENAME ironbearing.xml)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME ironbearing)
set(CPACK_PACKAGE_FILE_NAME ironbearing-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Iron Bearing developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down tank game with missiles that bend round corners")
set(CPACK_PACKAGE_DESCRIPTION "Short, fast battles: lock an enemy behind a wall, aim off to one side, and a
homing missile arcs onto it. It has a campaign, endless survival, a level
editor, and speedruns with ghosts and replays that anyone can verify.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# dpkg-shlibdeps finds the libraries, but cannot know of the fonts.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-play, fonts-wqy-microhei, fonts-motoya-l-cedar")
include(CPack)
