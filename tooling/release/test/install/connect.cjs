// The Redis client of the programs in uses.ts. Their projects do not install one.

exports.connect = () => new (require("ioredis").Redis)(process.env.REDIS_URL);
