/* The files of assets/, embedded by the build. */
#ifndef CANILOAD_PUBLISH_SITE_ASSETS_H
#define CANILOAD_PUBLISH_SITE_ASSETS_H

extern const char site_style[];
extern const char site_script[];
extern const char site_search[];
extern const char site_search_view[];

#endif
