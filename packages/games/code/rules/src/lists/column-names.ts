const CODES =
  /^(?:(?:word|code|secret|answer|solution|lemma|pin|password|equation|term|mot|palabra)s?|guess(?:es)?|entry|entries|word ?list|wort|wörter)$/;
const OTHERS =
  /^(?:id|no|nr|index|rank|count|freq|frequency|weight|score|pos|type|length|level|date|day|notes?|comments?|hints?|clues?|meaning|definition|translation|category)$/;

/** Whether a heading is one that people put over their codes. */
export function namesCodes(cell: string): boolean {
  return CODES.test(nameOf(cell));
}

/** Whether a heading is one that people put over what they note beside their codes. */
export function namesOther(cell: string): boolean {
  return OTHERS.test(nameOf(cell));
}

/** The one column whose name says that it has the codes. */
export function codeColumn(names: readonly string[]): number | undefined {
  const places = [...names.keys()].filter((place) => namesCodes(names[place]!));
  return places.length === 1 ? places[0] : undefined;
}

function nameOf(cell: string): string {
  return cell.trim().normalize('NFC').toLowerCase().replace(/:$/, '');
}
