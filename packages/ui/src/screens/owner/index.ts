export { OwnerLayout, type OwnerLayoutProps } from './OwnerLayout/OwnerLayout';
export {
  UnavailableScreen,
  type UnavailableScreenProps,
} from './UnavailableScreen/UnavailableScreen';
