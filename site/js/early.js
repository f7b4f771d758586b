// Runs in the head, before anything is parsed that it could wait for.

import { findPreview } from "./preview.js";

window.preview = findPreview().catch(() => undefined);
