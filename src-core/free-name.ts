/** The name, with a number after it if it is taken. */
export function freeName(wanted: string, taken: string[]): string {
  const names = new Set(taken);
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** Numbers the later of those that differ at most by case, as file names must not. */
export function distinctNames(wanted: string[]): string[] {
  const lastNumbers = new Map<string, number>();
  return wanted.map((first) => {
    let name = first;
    let number = lastNumbers.get(first.toLowerCase()) ?? 1;
    while (lastNumbers.has(name.toLowerCase())) name = `${first}_${++number}`;
    lastNumbers.set(name.toLowerCase(), 1).set(first.toLowerCase(), number);
    return name;
  });
}
