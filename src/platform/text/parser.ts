/** Reads what a person typed, in a form or a file. A problem completes "The wait …". */
export type Parser<Value> = (typed: string) => { value: Value } | { problem: string };

export function parseChoice<Choice extends string>(
  choices: readonly Choice[],
  problem = `must be one of: ${choices.join(', ')}`,
): Parser<Choice> {
  return (typed) => {
    const value = choices.find((choice) => choice === typed.toLowerCase());
    return value ? { value } : { problem };
  };
}
