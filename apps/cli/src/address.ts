// Addresses, such as redis://HOST, which may stand on the command line where a file's name does.

export const isAddress = (name: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(name);

export const isInRedis = (name: string): boolean => /^(redis|valkey)s?:\/\//i.test(name);

/** Any message may quote an argument, so this removes the login and query of every address there. */
export function withoutPasswords(message: string): string {
  const secrets = process.argv.flatMap(
    (word) => /:\/\/(.*@)?[^?]*(\?.*)?/s.exec(word)?.slice(1) ?? [],
  );
  return secrets.reduce((rest, secret) => (secret ? rest.replaceAll(secret, "") : rest), message);
}
