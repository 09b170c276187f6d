import type { Linter } from 'eslint';
import { FLOORS } from '../apps/server/src/modules/floors';

const MODULES = 'apps/server/src/modules';
const everyTable = FLOORS.flatMap((floor) => Object.values(floor).flat());
const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function rulesFor(name: string, tables: string[], below: string[]): Linter.Config {
  const foreign = everyTable.filter((table) => !tables.includes(table)).map(snakeCase);
  const message = "Write only this module's tables (floors.ts). Call the owner, or add a hook.";
  const zone = {
    target: `${MODULES}/${name}`,
    from: MODULES,
    except: [`./${name}`, ...below.map((lower) => `./${lower}/index.ts`)],
    message: 'Import only the index.ts of a module on a lower floor (floors.ts).',
  };
  return {
    files: [`${MODULES}/${name}/**/*.ts`],
    rules: {
      'import-x/no-restricted-paths': ['error', { zones: [zone] }],
      'no-restricted-syntax': [
        'error',
        {
          selector: `CallExpression[callee.property.name=/^(insertInto|updateTable|deleteFrom|mergeInto)$/] > Literal[value!=/^(${tables.join('|')})$/]`,
          message,
        },
        {
          selector: `TemplateElement[value.raw=/(insert into|update|delete from)\\s+(${foreign.join('|')})\\b/i]`,
          message,
        },
      ],
    },
    ignores: ['**/*.test.ts'],
  };
}

const refuse = (target: string[], except: string[], message: string): Linter.Config => ({
  files: target.map((folder) => `${folder}/**/*.ts`),
  ignores: ['**/*.test.ts'],
  rules: {
    'import-x/no-restricted-paths': [
      'error',
      { zones: [{ target, from: MODULES, except, message }] },
    ],
  },
});

export const moduleRules: Linter.Config[] = [
  refuse(
    [MODULES],
    ['./floors.ts', ...FLOORS.flatMap(Object.keys).map((name) => `./${name}/index.ts`)],
    'Give this module a floor in floors.ts.',
  ),
  refuse(
    ['commands', 'demo', 'testing'].map((folder) => `apps/server/src/${folder}`),
    ['./index.ts', ...FLOORS.flatMap(Object.keys).map((name) => `./${name}/index.ts`)],
    "Import a module's index.ts.",
  ),
  refuse(
    ['platform', 'integrations'].map((folder) => `apps/server/src/${folder}`),
    [],
    'Modules stand on this layer, not the reverse.',
  ),
  ...FLOORS.flatMap((floor, level) =>
    Object.entries(floor).map(([name, tables]) =>
      rulesFor(name, tables, FLOORS.slice(0, level).flatMap(Object.keys)),
    ),
  ),
];
