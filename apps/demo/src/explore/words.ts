// Example keys: pleasant to read, and of two words, so that nobody tries one by chance.

const FRUITS: readonly string[] = (
  "apple apricot banana cherry coconut date fig grape guava kiwi lemon lime " +
  "lychee mango melon olive orange papaya peach pear plum pomelo quince tomato"
).split(" ");

const TRAITS = (
  "baked bitter candied chilled crisp dried fresh frozen giant golden green grilled juicy mashed " +
  "peeled pickled purple raw ripe roast salted sliced smoked sour spiced stewed sweet tiny wild"
).split(" ");

/** Names without end, less those that `taken` has. */
export function* freshKeys(taken: { has(key: string): boolean }): Generator<string, never> {
  for (let round = 1; ; round++) {
    for (let i = 0; i < TRAITS.length * FRUITS.length; i++) {
      // The two lengths have no common factor, so this meets every pair once.
      const name = `${TRAITS[i % TRAITS.length]} ${FRUITS[i % FRUITS.length]}`;
      const key = round === 1 ? name : `${name} ${round}`;
      if (!taken.has(key)) yield key;
    }
  }
}
