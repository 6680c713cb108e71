find_library(UNIBREAK_LIBRARY unibreak REQUIRED)

add_room(USES platform PRIVATELY levels fmt::fmt ${UNIBREAK_LIBRARY})
