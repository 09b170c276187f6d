export {
  formatPhone,
  formatPhoneInput,
  normalizePhone,
  PHONE_DIGITS,
  PHONE_INVALID,
  typedPhoneDigits,
  validatePhone,
} from './phone';
