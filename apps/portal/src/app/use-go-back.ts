import { useNavigate } from 'react-router-dom';

/** To the previous page, or home when this tab has none. */
export function useGoBack(): () => void {
  const navigate = useNavigate();
  return () => void (window.history.length > 1 ? navigate(-1) : navigate('/'));
}
