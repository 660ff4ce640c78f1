// One crawler. Usage: node crawler.js URL REDIS_URL

import { Redis } from "ioredis";
import { crawl } from "./crawl.js";

const DAY_MS = 86_400_000;

const [home, redisUrl] = process.argv.slice(2);
const redis = new Redis(redisUrl);
await crawl(redis, home, DAY_MS);
redis.disconnect();
