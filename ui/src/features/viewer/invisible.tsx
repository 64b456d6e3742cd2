// Controls, format and direction marks, tag characters, fillers, and what passes for a space.
const INVISIBLE =
  /((?:(?![\t\n ]|\r\n)[\p{Cc}\p{Cf}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]){1,64})/gu;

export function countInvisible(text: string): number {
  let count = 0;
  for (const [run] of text.matchAll(INVISIBLE)) count += [...run].length;
  return count;
}

/** Shows each invisible character as its code point, which also keeps it from reordering the text. */
export function VisibleText({ text }: { text: string }) {
  return text.split(INVISIBLE).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: a piece of a text is known only by its place
      <mark key={index} className="invisible">
        {[...piece].map(codePointName).join(" ")}
      </mark>
    ),
  );
}

function codePointName(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  return `U+${hex.toUpperCase().padStart(4, "0")}`;
}
