/** Names the first place where two JSON values differ. A whole diff of a topic model would fill the screen. */
export function difference(found, wanted, path = "result") {
  if (found instanceof Object && wanted instanceof Object) {
    for (const key of new Set([...Object.keys(wanted), ...Object.keys(found)])) {
      const inner = difference(found[key], wanted[key], `${path}.${key}`);
      if (inner) return inner;
    }
  } else if (found !== wanted) {
    const brief = (value) => JSON.stringify(value)?.slice(0, 400);
    return `${path} is ${brief(found)}, not ${brief(wanted)}`;
  }
}
