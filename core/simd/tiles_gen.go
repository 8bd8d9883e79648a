// Code generated from templates/tiles.tmpl. DO NOT EDIT.

package simd
