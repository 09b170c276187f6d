export default {
  test: { environment: 'jsdom', globals: true, setupFiles: ['@regulars/ui/test-setup'] },
};
