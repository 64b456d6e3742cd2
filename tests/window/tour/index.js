// One walk through every screen and dialog that needs no model. The screenshots and the check of
// the screens both take it. Each leg starts from an empty home, and calls `stop(name)` as it goes.

import { tourAudit } from "./audit.js";
import { tourAuthoring } from "./authoring.js";
import { tourCatalog } from "./catalog.js";
import { tourContext } from "./context.js";
import { tourLibrary } from "./library.js";
import { tourPlans } from "./plans.js";
import { tourProjects } from "./projects.js";
import { tourUpdates } from "./updates.js";

export const TOUR = {
  library: tourLibrary,
  authoring: tourAuthoring,
  context: tourContext,
  audit: tourAudit,
  updates: tourUpdates,
  catalog: tourCatalog,
  plans: tourPlans,
  projects: tourProjects,
};
