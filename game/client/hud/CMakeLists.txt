add_room(USES input ai PRIVATELY screens)
