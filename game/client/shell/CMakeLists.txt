add_room(USES audio hud results survival)
