// Turns the `// => value` comments of a sample into checks, keeping every line where it is.

import { type Comment, type Expression, type Node, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";

const CHECKS = JSON.stringify(new URL("checks.js", import.meta.url));

function isExpression(text: string): boolean {
  try {
    parse(`(${text})`, { ecmaVersion: "latest" });
    return true;
  } catch {
    return false;
  }
}

/** The claimed value, without the remark that may follow it. */
function claimedValue(claim: string): string {
  const starts = [...claim.matchAll(/[,:;] | \(|$/g)].map(({ index }) => claim.slice(0, index));
  const value = starts.find(isExpression);
  if (value === undefined) throw new Error(`"// => ${claim}" does not start with a value`);
  return value;
}

/** What a comment after a statement speaks of: its expression, its variable, or what it logs. */
function subjectOf(expression: Expression, code: string): Node {
  const logs = expression.type === "CallExpression" && expression.arguments.length === 1;
  return logs && code.startsWith("console.log(", expression.start)
    ? expression.arguments[0]
    : expression;
}

function wrapperOf(claim: string, line: number, source: string): [string, string] {
  const [, kind, rest] = claim.match(/^(?:(throws|about) )?(.*)/) ?? [];
  if (kind !== "throws")
    return [`__checks.${kind ?? "equal"}(${line}, (`, `), ${claimedValue(rest)})`];
  const [text] = rest.split(/, | \(/);
  return source.includes("await ")
    ? [`await __checks.rejects(${line}, async () => (`, `), ${JSON.stringify(text)})`]
    : [`__checks.throws(${line}, () => (`, `), ${JSON.stringify(text)})`];
}

/** The sample with its checks, and the lines that they are on. */
export function instrument(code: string): { program: string; lines: number[] } {
  const comments: Comment[] = [];
  const tree = parse(code, {
    ecmaVersion: "latest",
    sourceType: "module",
    onComment: comments,
    locations: true,
  });

  const subjects = new Map<number, Node>();
  simple(tree, {
    ExpressionStatement({ end, expression }) {
      subjects.set(end, subjectOf(expression as Expression, code));
    },
    VariableDeclaration({ end, declarations }) {
      const value = declarations.at(-1)?.init;
      if (value) subjects.set(end, value);
    },
  });

  const program = new MagicString(code).prepend(`import * as __checks from ${CHECKS};`);
  const lines: number[] = [];
  for (const { value, start, loc } of comments) {
    const claim = value.match(/^\s*=>\s*(.*)/)?.[1].trim();
    if (claim === undefined) continue;
    const subject = subjects.get(code.slice(0, start).trimEnd().length);
    if (!subject) throw new Error(`"// => ${claim}" follows no expression or declaration`);
    const line = loc?.start.line ?? 0;
    const [before, after] = wrapperOf(claim, line, code.slice(subject.start, subject.end));
    program.prependRight(subject.start, before).appendLeft(subject.end, after);
    lines.push(line);
  }
  return { program: program.toString(), lines };
}
