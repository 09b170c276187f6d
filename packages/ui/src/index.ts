export type { FormErrors, SubmitResult } from './patterns/Form/submit-result';
export { useForm } from './patterns/Form/use-form';
export type { FieldBinding, FormOptions, FormState, FormStatus } from './patterns/Form/use-form';
export type { Loadable } from './patterns/Loaded/loadable';
