find_package(Threads REQUIRED)

add_room(USES protocol Threads::Threads PRIVATELY levels platform)
# The music is made as it plays, so even a debug build must keep up.
target_compile_options(audio PRIVATE -O2 -fno-math-errno)
