// The least that a program does to get one answer from a file. Without a file, it does nothing.

const [path] = process.argv.slice(2);
if (path) {
  const { openFilter } = await import("@maybeset/files");
  const list = await openFilter(path);
  if (!(await list.has(1))) throw new Error("the key was lost");
}
