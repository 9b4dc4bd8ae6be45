/* A private X server, for a consumer that draws only into a window. */
#ifndef CANILOAD_PROBE_XVFB_H
#define CANILOAD_PROBE_XVFB_H

#include "probe/adapter.h"

/* Starts Xvfb on a free display for as long as the rig's arena lasts, and adds DISPLAY and
 * XAUTHORITY to the rig's environment. Other users cannot connect to it. */
bool xvfb_start(Rig *rig, Error *error);

#endif
