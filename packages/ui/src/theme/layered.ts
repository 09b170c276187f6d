import * as css from '@vanilla-extract/css';
import type { ComplexStyleRule, GlobalStyleRule, StyleRule } from '@vanilla-extract/css';
import { recipe as unlayeredRecipe } from '@vanilla-extract/recipes';

type RecipeRule = ComplexStyleRule | string;

interface LayeredStyles {
  style: (rule: ComplexStyleRule) => string;
  styleVariants: <Key extends string | number>(
    rules: Record<Key, ComplexStyleRule>,
  ) => Record<Key, string>;
  globalStyle: (selector: string, rule: GlobalStyleRule) => void;
  recipe: typeof unlayeredRecipe;
}

function mapValues<Key extends string | number, From, To>(
  record: Record<Key, From>,
  convert: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, convert(value)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

function stylesIn(layer: string): LayeredStyles {
  const wrap = (rule: StyleRule): StyleRule => ({ '@layer': { [layer]: rule } });
  const wrapAll = (rule: ComplexStyleRule): ComplexStyleRule =>
    Array.isArray(rule)
      ? rule.map((part) => (typeof part === 'string' || Array.isArray(part) ? part : wrap(part)))
      : wrap(rule);
  const wrapRecipeRule = (rule: RecipeRule): RecipeRule =>
    typeof rule === 'string' ? rule : wrapAll(rule);

  return {
    style: (rule) => css.style(wrapAll(rule)),
    styleVariants: (rules) => mapValues(rules, (rule) => css.style(wrapAll(rule))),
    globalStyle: (selector, rule) => css.globalStyle(selector, { '@layer': { [layer]: rule } }),
    recipe: ({ base, variants, compoundVariants, defaultVariants }) =>
      unlayeredRecipe({
        base: base && wrapRecipeRule(base),
        variants:
          variants &&
          (mapValues(variants, (group) => mapValues(group, wrapRecipeRule)) as typeof variants),
        compoundVariants: compoundVariants?.map((compound) => ({
          ...compound,
          style: wrapRecipeRule(compound.style),
        })),
        defaultVariants,
      }),
  };
}

/**
 * vanilla-extract's functions, writing into the `regulars` cascade layer, so that any unlayered
 * rule of an app overrides ours. For `.css.ts` files only.
 */
export const { style, styleVariants, globalStyle, recipe } = stylesIn('regulars');

/**
 * The same in `regulars.base`, which loses to `regulars` whatever order the sheets load in. The
 * theme and the primitives use it, so a `className` from a pattern or a screen always wins.
 */
export const base = stylesIn('regulars.base');
