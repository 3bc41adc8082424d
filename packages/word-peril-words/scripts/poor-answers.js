// Model-written: words that the sources call common, but that a player would think unfair or wrong.
const setOf = (text) => new Set(text.split(/\s+/));

// Regular endings on irregular verbs, and oddities.
const english =
  setOf(`hided flied payed costed leaded manned pended putted ringed vended waked winded shined cased sided mucked
  casted bursted broadcasted forecasted lighted speeded sweared shaked sticked striked slayed spitted splitted stringed teached
  weaved bidded binded breaked dealed drawed feeded grinded hurted layed sayed sleeped taked thinked throwed winned`);

// Names, other languages' words, and slang or old spellings.
const indonesian =
  setOf(`amber angel anton henry linda malik maria mason megan wanda santa union royal rupee joker madam elite email
  anime latin islam natal paris roman metro apaan bikin cewek cowok cuman emang fikir jaman kagak nafas nomer supir tahta matai bolak
  dirut teler`);

export const isPoorEnglish = (word) => english.has(word);
export const isPoorIndonesian = (word) => indonesian.has(word);
