/** Where a room's server has a movie's files. */

import type { AssetUrl } from "../stage/view";

export const assetUrl: AssetUrl = (file) =>
  `/assets/${file.split("/").map(encodeURIComponent).join("/")}`;
