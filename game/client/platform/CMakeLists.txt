find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(pugixml REQUIRED)

add_room(USES core SDL2::SDL2
         PRIVATELY SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf Fontconfig::Fontconfig
                   pugixml::pugixml)
