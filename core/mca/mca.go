package mca

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
)

func Check(o *option.Set) error { return nil }

func New(s learn.Setup) (learn.Learner, error) { return nil, nil }
