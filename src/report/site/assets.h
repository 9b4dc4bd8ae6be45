/* The files of assets/, embedded by the build. */
#ifndef CANILOAD_REPORT_SITE_ASSETS_H
#define CANILOAD_REPORT_SITE_ASSETS_H

extern const char site_style[];
extern const char site_script[];

#endif
