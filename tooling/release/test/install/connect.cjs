// The clients of the programs in uses.ts. Their projects do not install any.

exports.connect = () => new (require("ioredis").Redis)(process.env.REDIS_URL);
exports.pool = () => new (require("pg").Pool)({ connectionString: process.env.DATABASE_URL });
