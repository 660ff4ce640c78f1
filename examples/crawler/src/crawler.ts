// One life of the crawler. Usage: node crawler.js URL STATE_FILE [WAVES]

import { crawl } from "./crawl.js";

const [home, file, waves = Infinity] = process.argv.slice(2);
await crawl(home, file, Number(waves));
