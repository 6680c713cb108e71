if(WIN32)
    add_suite(FILES ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp ${PROJECT_SOURCE_DIR}/game/system/windows/cli/quiet_shift.cpp)
    # Wine has no Sticky Keys, so the tests stand in for the desktop's settings.
    target_compile_definitions(windows_tests PRIVATE SystemParametersInfoW=pretended_parameters _USER32_)
    # The C++ library needs this from core, of which these tests use nothing else.
    target_link_options(windows_tests PRIVATE LINKER:--undefined=__wrap_${widening})
endif()
