import {
  LocalizedStringDictionary,
  LocalizedStringFormatter,
  type LocalizedString,
} from '@internationalized/string';

/** A text for each of a language's plural categories. `=0` and the like match one exact count. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule | `=${number}`, string>> & {
  other: string;
};

/** What a message is given to write numbers and plurals as its locale does. */
export interface MessageFormat {
  /** "1,250". */
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** The form that suits `count`. */
  plural(count: number, forms: PluralForms): string;
  /** The number and the form that suits it: "1 point", "1,250 points". */
  count(count: number, forms: PluralForms): string;
}

/** The library keeps `plural` and `number` for compiled messages; ours are written by hand. */
export class MessageFormatter
  extends LocalizedStringFormatter<string, LocalizedString>
  implements MessageFormat
{
  private readonly numberLocale: string;

  constructor(locale: string, texts: Record<string, LocalizedString>) {
    super(locale, new LocalizedStringDictionary({ [locale]: texts }, locale));
    this.numberLocale = locale;
  }

  override number(value: number, options?: Intl.NumberFormatOptions): string {
    return options ? value.toLocaleString(this.numberLocale, options) : super.number(value);
  }

  override plural(count: number, forms: object): string {
    return super.plural(count, forms as Record<string, string>);
  }

  count(count: number, forms: PluralForms): string {
    return `${this.number(count)} ${this.plural(count, forms)}`;
  }
}
