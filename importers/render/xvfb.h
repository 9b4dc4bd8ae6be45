/* A private X server, for a consumer that draws only into a window. */
#ifndef CANILOAD_RENDER_XVFB_H
#define CANILOAD_RENDER_XVFB_H

#include "render/adapter.h"

/* Starts Xvfb on a free display for as long as the launch's arena lasts, and adds DISPLAY and
 * XAUTHORITY to the launch's environment. Other users cannot connect to it. */
bool xvfb_start(Launch *launch, Error *error);

#endif
