"""Making a finding's repro.c from what its trace wrote, and checking that it fails."""
