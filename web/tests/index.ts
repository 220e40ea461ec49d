// The tests share one process, so that they share one browser.

import "./scripts.ts";
import "./input.ts";
import "./links.ts";
import "./saves.ts";
import "./site.ts";
import "./sound.ts";
