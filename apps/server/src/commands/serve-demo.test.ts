import { expect, test } from 'vitest';
import { readDemoConfig } from './serve-demo';

test.each(['CLOVER_BASE_URL', 'HIGHLEVEL_BASE_URL', 'SQUARE_BASE_URL'])(
  'the demo takes a %s only on loopback',
  (name) => {
    expect(() => readDemoConfig({ [name]: 'https://vendor.invalid' }, false)).toThrow(
      `Unset ${name}`,
    );
    expect(readDemoConfig({ [name]: 'http://127.0.0.1:1' }, false)).toHaveProperty(name);
  },
);
