export { errorBodySchema, UNEXPECTED_ERROR } from './error-body';
export { routeRefusal, type ErrorRoutes, type Refusal } from './error-routing';
export { formErrorsOf, type FormErrors } from './form-errors';
