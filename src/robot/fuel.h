/* Finding a Fuel model, or a file of one, in the cache that Gazebo keeps. Nothing is fetched. */
#ifndef CANILOAD_ROBOT_FUEL_H
#define CANILOAD_ROBOT_FUEL_H

#include "robot/locate.h"

/* SCHEME://SERVER[/API]/OWNER/models/NAME[/VERSION[/files/PATH]] */
bool fuel_is_url(const char *uri);
Location fuel_locate(Locator *locator, const char *uri, const char *cache);

#endif
