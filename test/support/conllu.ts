/** CoNLL-U from indented lines with spaces between their columns. */
export function conllu(written: string) {
  const lines = written.trim().split("\n");
  return `${lines.map((line) => (line.includes("#") ? line.trim() : line.trim().replaceAll(" ", "\t"))).join("\n")}\n\n`;
}

export const FRENCH = conllu(`
  # ref = MRK 1:1
  1 Il il PRON _ Number=Sing|Person=3 3 nsubj _ _
  2 n' ne ADV _ Polarity=Neg 3 advmod _ SpaceAfter=No
  3 ira aller VERB _ Mood=Ind|Number=Sing|Person=3|Tense=Fut|VerbForm=Fin 0 root _ _
  4 pas pas ADV _ Polarity=Neg 3 advmod _ _
  5-6 au _ _ _ _ _ _ _ _
  5 à à ADP _ _ 7 case _ _
  6 le le DET _ Definite=Def|Number=Sing 7 det _ _
  7 marché marché NOUN _ Number=Sing 3 obl _ SpaceAfter=No
  8 . . PUNCT _ _ 3 punct _ _

  1 Mes son DET _ Number=Plur|Number[psor]=Sing|Person[psor]=1|Poss=Yes 2 det _ _
  2 enfants enfant NOUN _ Number=Plur 4 nsubj _ _
  3 ont avoir AUX _ Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin 4 aux:tense _ _
  4 mangé manger VERB _ Number=Sing|Tense=Past|VerbForm=Part 0 root _ SpaceAfter=No
  5 . . PUNCT _ _ 4 punct _ _

  # ref = MRK 1:2
  1 Viens venir VERB _ Mood=Imp|Number=Sing|Person=2 0 root _ _
  2 ! ! PUNCT _ _ 1 punct _ _`);
