/* Each fixture of a feature as the reference renderer drew it, beside what each real stack drew. */
#ifndef CANILOAD_PUBLISH_SITE_GALLERY_H
#define CANILOAD_PUBLISH_SITE_GALLERY_H

#include "base/buf.h"
#include "publish/site/site.h"

/* Adds the frames to the site's files. Nothing where no fixture has been run. `front` has the
 * answers at the top of the page, from which a picture that differs says why. */
void gallery_put(Buf *page, Site *site, const Feature *feature, const Strings *consumers,
                 const Verdicts *front);

#endif
