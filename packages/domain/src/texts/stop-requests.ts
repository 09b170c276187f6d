// Patterns over one clause of a reply, in lower case and without accents or apostrophes.

const any = (words: string): string => `(?:${words.split(', ').join('|')})`;
const pattern = (source: string): RegExp => new RegExp(`\\b${source}\\b`);

const POLITE = any(
  'please, pls, plz, just, now, ok, okay, no, yes, hi, hey, thanks, thank you, thx, ty, already, omg, por favor, porfa, gracias, ya, ahora',
);
const THESE = any(
  'all, any, the, these, this, those, your, ur, my, of, with, more, further, future, damn, stupid, daily, text, marketing, promotional, promo, sms',
);
const TEXTS = any(
  'texts?, txts?, messages?, msgs?, sms, notifications?, alerts?, promos, promotions, offers, ads, spam, subscription, consent, communications?, contact',
);
const TEXTING = any(
  'texting, txting, messaging, msging, contacting, spamming, bothering, harassing, bugging, writing',
);
const ME = any('me, us, (?:my|this|our) (?:phone )?(?:number|phone|info)');
const SENDING = `sending(?: ${ME})?(?:$| (?:${THESE} )*(?:${TEXTS}|these|this|them|stuff|things|anything|crap|junk))`;
const ESTOS = any('mas, ningun, sus, tus, estos, esos, los, las, la, de, con, tantos');
const MENSAJES = any(
  'mensajes?, msjs?, textos?, sms, promociones, ofertas, publicidad, notificaciones, suscripcion',
);

/** A word that is an opt-out wherever it stands alone, such as in "Stop. Thank you". */
const FIRM = any(
  'st+o+p+, stpo, stopall, opt ?out, remove me, baja, parar, basta, no more, no mas',
);

/** One that is so only as the whole reply: "Cancel, I ordered the wrong size" is about an order. */
const LOOSE = any(
  'cancel, end, quit, revoke, remove, delete, enough, alto, para, pare, paren, cancelar, detener, fin, salir',
);

const alone = (word: string): RegExp =>
  new RegExp(
    `^(?:(?:${POLITE}|${word}) )*${word}(?: (?:${POLITE}|it|this|that|them|these|all|everything))*$`,
  );

export const WHOLE_REPLY = alone(any(`${FIRM}, ${LOOSE}`));

export const IN_A_CLAUSE: readonly RegExp[] = [
  alone(FIRM),
  pattern(
    `(?:stop|quit|cease|discontinue|enough|no more)(?: with)?(?: the)? (?:${TEXTING}|${SENDING})`,
  ),
  pattern(
    `(?:stop|quit|cease|discontinue|cancel|end|revoke|withdraw|enough|no more|turn off) (?:${THESE} )*${TEXTS}`,
  ),
  pattern(`no more of (?:these|this|those|them)$`),
  pattern(
    `(?<!(?:i|you|u|they|we) )(?:dont|do not|never)(?: ever)? (?:text|txt|message|msg|sms|contact|bother|spam)(?: ${ME})?(?: (?:again|anymore|any more|ever|here|${POLITE}))*$`,
  ),
  pattern(
    `(?<!(?:i|you|u|they|we) )(?:dont|do not|never) (?:send|text)(?: ${ME})? (?:(?:${THESE} )*(?:${TEXTS}|anything|anymore|any more|these|this))(?: (?:else|again|anymore|to ${ME}|${POLITE}))*$`,
  ),
  pattern(
    `(?:dont|do not|no longer|rather not) (?:(?:want|wish|need|wanna) )?(?:to )?(?:be (?:texted|contacted|messaged)|hear from you|be on (?:this|your|the) (?:\\w+ )?list)`,
  ),
  pattern(
    `(?:(?:dont|do not|no longer) (?:want|wish|need|wanna)|rather not|prefer not) (?:to )?(?:receive |get |be getting |keep getting )?(?:(?:${THESE} )*${TEXTS}|(?:these|this|them|any) ?(?:any ?)?more|these$|you ${TEXTING})`,
  ),
  pattern(
    `(?:remove|take|delete|drop|get) ${ME} (?:from|off|out)(?:(?: ${POLITE})*$| (?:${THESE} )*(?:mailing |texting |contact )?(?:lists?|system|database|${TEXTS}))`,
  ),
  pattern(`(?:remove|delete|lose|forget) (?:my|this) (?:phone )?number`),
  pattern(
    `(?:unsub(?!\\w*ed\\b)\\w*|un subscribe|opt (?:me |us )?out|opting out|wrong (?:number|person)|leave me alone|go away$|f\\w*k off)`,
  ),
  pattern(
    `(?:i said|i told you to|i asked you to|(?:want|need|like)(?: you| this| these| it| them| the texts)? to|make (?:it|this|these|them)|(?:can|could|would|will) (?:you|u)|how do i|needs to|has to)(?: ${POLITE})* (?:stop|quit)(?: (?:it|this|these|${POLITE}))*$`,
  ),
  pattern(`(?:please|pls|plz) stop(?: (?:it|this|these|${POLITE}))*$`),
  pattern(
    `(?:no mas|basta|cancel(?:ar|en|e|a)|deten(?:er|gan)|par(?:ar|en)) (?:${ESTOS} |mi )*${MENSAJES}`,
  ),
  pattern(
    `no (?:me |nos )?(?:mand|envi|escrib|texte|contact|molest)(?:e|es|en|a|as|an|ar|ir)(?:(?: (?:mas|nada|${POLITE}))*$| (?:${ESTOS} )*${MENSAJES})`,
  ),
  pattern(
    `(?:dej|par)(?:a|e|en|ar) de (?:mandar|enviar|escribir|molestar|textear|contactar)(?:me|nos)?`,
  ),
  pattern(
    `no (?:quiero|deseo|necesito) (?:recibir |seguir recibiendo |que me (?:manden|envien) )?(?:(?:${ESTOS} )*${MENSAJES}|(?:nada )?mas$|que me escriban)`,
  ),
  pattern(`(?:(?:dar|den|de|da)(?:me|nos)|me (?:doy|dan|den|pueden dar|quiero dar)) de baja`),
  pattern(
    `(?:quit|borr|elimin|sa(?:c|qu))(?:a|e|en|ar)(?:me(?:$| de (?:la|su|esta|tu) lista| por favor)| mi numero)`,
  ),
  pattern(`(?:numero equivocado|dej(?:a|e|en)me en paz|desuscrib\\w+)`),
];

/** "Don't stop sending these", to the end of its clause. */
export const PLEA_TO_GO_ON = new RegExp(
  `\\b(?:(?<!why )(?:dont|do not|never|didnt|did not|wont|cant|not)(?: (?:ever|you|want|wanna|mean|meant|trying|going|to))* (?:stop|quit|cancel|end|unsub\\w*|opt|remove|take me|delete)|(?:no|nunca)(?: quiero| me)* (?:dej(?:e|es|en|ar)|par(?:e|es|en|ar)|cancel\\w+|quit\\w+|borr\\w+|d(?:en|e|arme) de baja))\\b.*`,
);

/** Not a request that can be acted on, but a person should look at it. */
export const DISCONTENT = pattern(
  any(
    'stop(?! (?:by|in|over|at)), cancel\\w*, quit, end, remove\\w*, delete, no more, no thanks?, no thank you, nope, enough, too (?:many|much|often), so many, fewer, less, annoy\\w*, spam\\w*, sick of, tired of, not interested, who (?:is|are), dont, do not, never (?:signed|agreed|asked), didnt (?:sign|agree|ask), block\\w*, report\\w*, moved, passed away, baja, basta, alto, no quiero, no gracias, no me \\w+, demasiados, molest\\w+, quien es',
  ) + '|^no$',
);
